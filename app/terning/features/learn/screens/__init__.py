"""The screens of the guided first games."""
