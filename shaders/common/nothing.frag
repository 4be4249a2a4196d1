// For passes that write only depth or stencil.
void main() {}
