// What a program does when main() returns, in place of exit(): the linker is told to --wrap that.
//
// exit() kills the other threads and then unloads the libraries. A worker that was just ending may hold a lock of
// MinGW's threads library, for which libstdc++ then waits for ever, as in about one run in ten that made a backup.
#include <windows.h>

#include <cstdio>
#include <iostream>

extern "C" void endWithoutUnloading(int status) asm("__wrap_exit");

void endWithoutUnloading(int status) {
    std::cout.flush();
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
}
