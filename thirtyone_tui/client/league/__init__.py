"""The saved games while a screen is up: read, replayed and shared without holding anything else up."""
