"""Killer."""
