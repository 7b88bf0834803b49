add_test_image(ist OWN_CONFIG SOURCES x86_64/ist.S x86_64/ist.c ${driver})
