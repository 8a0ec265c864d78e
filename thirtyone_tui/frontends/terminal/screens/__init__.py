"""The screens. Each is opened by the app or a flow, never by another screen."""
