# The benchmark writes the chain, and links it with this.
add_library(speed OBJECT speed.c)
target_link_libraries(speed PRIVATE unspool)
