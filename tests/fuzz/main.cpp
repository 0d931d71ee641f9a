// The libFuzzer program. BREVET_FUZZ_TARGET names the parser, so that the engine is linked only once.
#include "tests/fuzz/targets.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("BREVET_FUZZ_TARGET");
    static const auto target = brevet::tests::fuzzTargets().at(name != nullptr ? name : "book");
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}
