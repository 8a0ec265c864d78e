"""Every sentence that one device sends to another, as a `Template`. There is a module for each subject."""
