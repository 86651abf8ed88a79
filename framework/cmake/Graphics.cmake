# Finds the libraries of the renderer and viewer, and sets PLAB_HAS_GRAPHICS if all are there.
