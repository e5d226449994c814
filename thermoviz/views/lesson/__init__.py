"""Lesson: predict, try and understand, step by step."""
