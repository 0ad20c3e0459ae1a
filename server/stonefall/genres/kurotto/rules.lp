% Kurotto needs no more than the common rules: circles are `fixed`, and numbers are a `total`.
