"""Answers to pictures, tables and files."""
