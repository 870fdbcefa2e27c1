# This environment takes the common names.
