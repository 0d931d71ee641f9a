// The libFuzzer program. BREVET_FUZZ_TARGET names the parser, so that the engine is linked only once.
#include "tests/fuzz/targets.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <cstdint>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    // The user's own charts must not decide what is found.
    static const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    static int ownCount = std::min(*argc, 1);
    // Never destroyed, since at exit Qt's own globals may go first.
    [[maybe_unused]] static const auto* const application = new QCoreApplication(ownCount, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto name = qEnvironmentVariable("BREVET_FUZZ_TARGET", "book").toStdString();
    static const auto target = brevet::tests::fuzzTargets().at(name);
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}
