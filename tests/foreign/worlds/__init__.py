"""What each area's routes add to the `World`."""
