"""What any couch game needs: the loop, the window, devices, text, widgets and sound."""
