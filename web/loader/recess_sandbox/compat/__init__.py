"""What a program takes for granted on a student's Windows laptop, and a page lacks."""
