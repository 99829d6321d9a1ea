"""The one way in which state changes, and what every change has to hand."""
