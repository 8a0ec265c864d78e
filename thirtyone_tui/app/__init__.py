"""The application: this laptop as idle, hosting or a guest, and its settings. It draws nothing."""
