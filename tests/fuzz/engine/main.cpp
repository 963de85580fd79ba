// What libFuzzer calls. NEARSIDE_FUZZ names the reader.
#include "tests/fuzz/readers/readers.h"

#include <QGuiApplication>

#include <algorithm>
#include <iostream>

namespace {

const nearside::testing::FuzzedReader* chosen = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv)
{
    const QByteArray name = qgetenv("NEARSIDE_FUZZ");
    for (const auto& reader : nearside::testing::fuzzedReaders())
        if (reader.name == name.toStdString())
            chosen = &reader;
    if (!chosen) {
        std::cerr << "NEARSIDE_FUZZ names no reader. Run ./dev fuzz.\n";
        std::exit(2);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static int count = 1;
    static const auto* const application = new QGuiApplication(count, *argv); // Never ended: libFuzzer calls exit().
    (void)application;
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosen->accepts({reinterpret_cast<const char*>(data), size});
    return 0;
}

/// Fontconfig and cairo keep their caches until the process ends.
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libfontconfig\nleak:libcairo\n";
}
