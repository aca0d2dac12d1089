# The checker: text and options in, findings out.
