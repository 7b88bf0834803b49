/* The line for an image that `find_image` gave. */
#include "text/print.h"

#if UNSPOOL_FINDS_IMAGES_
void unspool_print_found_image(const unspool_port *port, const unspool_item *item)
{
    unspool_put(port, PHRASE_FOUND_IMAGE);
    if (item->text[0])
        unspool_put_name(port, PHRASE_QUOTED, item->text[0]);
    unspool_put_build(port, item);
    unspool_put_number(port, PHRASE_LOADED_AT, item->found_image.start);
    unspool_put_number(port, PHRASE_IMAGE_SIZE, item->found_image.size);
    if (item->found_image.bias)
        unspool_put_number(port, PHRASE_BIAS, item->found_image.bias);
    unspool_end_line(port);
}
#endif
