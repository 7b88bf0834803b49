/* Stands in for the boards' self-check, in an image that is linked to wrap that. */
int no_self_check(void) __asm__("__wrap_unspool_check_config");
int no_self_check(void)
{
    return 0;
}
