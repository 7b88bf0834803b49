/* Runs every TEST that is linked in, or those that match the pattern given. */
#include "world.h"

static struct CMUnitTest tests[1024];
static size_t test_count;

static int set_up(void **state)
{
    (void)state;
    reset_world();
    return 0;
}

void register_test(const char *name, CMUnitTestFunction run)
{
    tests[test_count++] = (struct CMUnitTest){.name = name, .test_func = run, .setup_func = set_up};
}

int main(int argc, char **argv)
{
    map_arena();
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(TARGET_NAME, tests, test_count, NULL, NULL) != 0;
}
