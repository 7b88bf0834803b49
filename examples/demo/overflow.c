/* Recursion over a list that has a cycle. */
#include "demo.h"

struct node {
    const struct node *volatile next;
};

static const struct node *volatile last_visited;

NOINLINE void visit_node(const struct node *node) /* NOLINT(misc-no-recursion) */
{
    BOARD_CHECK_STACK();
    if (node->next)
        visit_node(node->next);
    last_visited = node;
}

NOINLINE int load_settings(void)
{
    static struct node root = {&root};

    visit_node(&root);
    return last_visited != NULL;
}

int main(void)
{
    return load_settings() + 1;
}
