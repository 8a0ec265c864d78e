"""The screens. Each is opened by `screen_stack`, never by another screen."""
