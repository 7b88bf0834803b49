/* Debian's prebuilt Lua: its parser and its interpreter. */
#include <lua5.4/lauxlib.h>

#include "workloads.h"

static void run(void)
{
    lua_State *lua = luaL_newstate();

    workload_require(luaL_dostring(lua,
                                   "local function f(n) return n < 2 and n or f(n-1) + f(n-2) end\n"
                                   "local t = {} for i = 1, 6 do t['k' .. i] = f(i) end\n"
                                   "return t.k6") == LUA_OK &&
                     lua_tointeger(lua, -1) == 8);
    lua_close(lua);
}

const workload lua_script = {"Lua", run, true, NULL};
