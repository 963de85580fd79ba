#pragma once

#include <QTest>

#include <algorithm>
#include <memory>

namespace nearside::testing {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Adds a test class to those that this program runs.
bool registerTest(TestFactory factory);

} // namespace nearside::testing

/// Follows each test class. `test_<layer> [CLASS [Qt Test arguments]]` runs them all, or the one named.
#define NEARSIDE_TEST(Class)                                                                                           \
    const bool registered##Class =                                                                                     \
        nearside::testing::registerTest([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(qAbs(actualValue - expectedValue) <= (tolerance),                                                     \
                 qPrintable(QString("%1, not %2").arg(actualValue, 0, 'g', 17).arg(expectedValue, 0, 'g', 17)));       \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const std::string wholeText = std::string{text};                                                               \
        QVERIFY2(wholeText.find(part) != std::string::npos, wholeText.c_str());                                        \
    } while (false)

namespace nearside::testing {

/// `text` with each ' made a ". Qt's moc loses its way in a raw string that holds a # or a //.
inline std::string doubleQuoted(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

/// The message of the exception that `action` throws, or nothing.
template <class Action>
std::string errorFrom(Action action)
{
    try {
        action();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

} // namespace nearside::testing
