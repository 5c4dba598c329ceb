// The matrix, which sorts a list that the build has written out in full.
