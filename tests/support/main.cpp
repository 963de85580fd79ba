#include "tests/support/test.h"

#include <QApplication>
#include <QTemporaryDir>

#include <vector>

namespace {

std::vector<nearside::testing::TestFactory>& factories()
{
    static std::vector<nearside::testing::TestFactory> all;
    return all;
}

} // namespace

bool nearside::testing::registerTest(TestFactory factory)
{
    factories().push_back(factory);
    return true;
}

/// Fontconfig keeps its caches until the process ends. Cairo 1.16 leaks a little for each CFF font that it embeds.
extern "C" const char* __lsan_default_suppressions()
{
    return "leak:libfontconfig\nleak:libcairo\n";
}

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_STATE_HOME", home.filePath("state").toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    arguments.append("-nocrashhandler"); // Qt 6.4's handler can catch its own signal again for ever.
    int ran = 0;
    int failed = 0;
    for (const auto factory : factories()) {
        const auto test = factory();
        if (only.isEmpty() || QString(test->metaObject()->className()).endsWith(only)) {
            ++ran;
            failed += QTest::qExec(test.get(), arguments);
        }
    }
    return ran > 0 && failed == 0 ? 0 : 1;
}
