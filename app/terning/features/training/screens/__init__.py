"""The screens of training: drills from a person's own mistakes, and accuracy and habits."""
