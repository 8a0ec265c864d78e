"""The types that every scene is made of, and the controller that front ends drive."""
