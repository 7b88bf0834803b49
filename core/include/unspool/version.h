/* A program that was written against one release works with every later one. */
#ifndef UNSPOOL_VERSION_H
#define UNSPOOL_VERSION_H

#define UNSPOOL_VERSION_MAJOR 1
#define UNSPOOL_VERSION_MINOR 1
#define UNSPOOL_VERSION_PATCH 0
#define UNSPOOL_VERSION "1.1.0"

#endif
