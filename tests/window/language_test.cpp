#include "core/constructing/workbench.h"
#include "core/figure/catalogue.h"
#include "core/formats/export.h"
#include "core/solid/built_in.h"
#include "core/solid/classify.h"
#include "core/tex/source.h"
#include "tests/support/test.h"
#include "tests/window/user.h"
#include "ui/style/core_text.h"
#include "ui/style/preferences.h"

#include <QMenu>
#include <QSettings>
#include <QTranslator>

using namespace nearside;
using namespace nearside::testing;

class LanguageTest : public QObject {
    Q_OBJECT

    static void startIn(Language language, const QString& locale)
    {
        QLocale::setDefault(QLocale(locale));
        prefer(language);
        applyPreferences();
    }

private slots:
    void cleanup()
    {
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale::system());
        QSettings().clear();
    }

    void theLanguageFollowsTheLocaleUnlessOneIsChosen_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("fileMenu");
        QTest::addColumn<QString>("undo");
        QTest::newRow("Russian locale") << Language::System << "ru_RU" << "&Файл" << "&Отменить: Нарисовать линию";
        QTest::newRow("Chinese locale") << Language::System << "zh_CN" << "文件(&F)" << "撤销绘制直线(&U)";
        QTest::newRow("German locale") << Language::System << "de_DE" << "&File" << "&Undo Draw Line";
        QTest::newRow("English chosen") << Language::English << "ru_RU" << "&File" << "&Undo Draw Line";
        QTest::newRow("Russian chosen") << Language::Russian << "en_GB" << "&Файл" << "&Отменить: Нарисовать линию";
    }

    void theLanguageFollowsTheLocaleUnlessOneIsChosen()
    {
        QFETCH(Language, language);
        QFETCH(QString, locale);
        startIn(language, locale);
        User user;
        user.press("L").drag({100, 100}, {300, 100});
        QTEST(user.part<QMenu>("fileMenu").title(), "fileMenu");
        QTEST(user.part<QMenu>("editMenu").actions().front()->text(), "undo");
        QCOMPARE(user.window().size(), QSize(1280, 720));
        QCOMPARE_GE(user.canvas().width(), 650);
    }

    void whatTheCoreNamesIsTranslated_data()
    {
        QTest::addColumn<Language>("language");
        QTest::newRow("Russian") << Language::Russian;
        QTest::newRow("Chinese") << Language::Chinese;
    }

    void whatTheCoreNamesIsTranslated()
    {
        QFETCH(Language, language);
        startIn(language, "en_GB");
        std::vector<std::string> texts;
        for (const ShapeKind& kind : shapeCatalogue())
            texts.insert(texts.end(), {std::string(kind.title), std::string(kind.section)});
        for (const ExportFormat& format : exportFormats())
            texts.emplace_back(format.name);
        for (const Dimension* dimension : allDimensions())
            texts.emplace_back(dimension->title);
        for (const std::string_view kind : namesOf(SolidKind{}))
            texts.emplace_back(kind);
        for (const BuiltIn& builtIn : builtIns()) {
            const Classification found = classify(builtIn.make({}));
            texts.insert(texts.end(), {std::string(builtIn.name), found.reason, NearMiss{found.kind, 1e-3}.sentence()});
        }
        for (const std::string& text : texts)
            QVERIFY2(coreText(text).toStdString() != text, text.c_str());
    }

    void whatIsWrongWithAStatementIsTranslated_data() { whatTheCoreNamesIsTranslated_data(); }

    void whatIsWrongWithAStatementIsTranslated()
    {
        QFETCH(Language, language);
        startIn(language, "en_GB");
        const QRegularExpression english("\\b(?!sin|asin)[a-z]{2,}\\b(?!\")");
        for (const plane::Usage& usage : plane::usages())
            QVERIFY2(!argumentsText(QString::fromUtf8(usage.arguments)).contains(english), usage.arguments.data());
        for (const std::string_view sort : namesOf(plane::Sort{}))
            QVERIFY2(!argumentsText(QString::fromUtf8(sort)).contains(english), sort.data());

        Workbench bench;
        for (const char* typed : {"A = (0, 0)", "B = A + (1, 0)"})
            bench.run(typed);
        for (const char* typed : {"x(t) = 1",    "1E999",
                                  "\"a",         "?",
                                  "1 in 2",      "1 = 2",
                                  "1)",          "2 3",
                                  "1 +",         "*",
                                  "|1",          "(1",
                                  "(1 2)",       "()",
                                  "(1, 2, 3)",   "$1",
                                  "sin^x",       "2y",
                                  "Circle",      "Circl(A)",
                                  "Z",           "∠A",

                                  "A = B",       "Slider(2, 1)",
                                  "Triangle(1)", "Triangle(1, 1, 3)",
                                  "Circle(A)",   "2Slider(1, 2)",
                                  "(A, B)",      "A^A"}) {
            const QString shown = mistakeText(errorFrom([&] { bench.run(typed); }));
            QVERIFY2(!shown.isEmpty() && !shown.contains(english), qPrintable(typed + (": " + shown)));
        }
    }

    void whatIsWrongWithAFormulaIsTranslated_data() { whatTheCoreNamesIsTranslated_data(); }

    void whatIsWrongWithAFormulaIsTranslated()
    {
        QFETCH(Language, language);
        startIn(language, "en_GB");
        const std::vector<std::string> sources{"\\color{x}",
                                               "\\hspace{x}",
                                               "\\begin{array}{x}",
                                               std::string(99, '{'),
                                               "x^1^2",
                                               "{",
                                               "}",
                                               "\\oops",
                                               "\\frac",
                                               "\\left x",
                                               "\\not",
                                               "\\begin{x}",
                                               "\\text",
                                               "a\1",
                                               "\\begin{cases}a&b&c\\end{cases}",
                                               "\\text{\\alpha\\frac}",
                                               std::string(tex::longestSource + 1, 'x')};
        for (const std::string& source : sources) {
            const std::string cause = tex::mistakeIn(source).value().cause;
            QVERIFY2(mistakeText(cause).toStdString() != cause, cause.c_str());
        }
    }

    void aTranslatedSentenceKeepsItsNumbersAndAnyOtherStaysAsItIs()
    {
        startIn(Language::Russian, "en_GB");
        QCOMPARE(coreText("All angles are right, but the edges are 2, 1e-05 and 2.02, so it is not a cube."),
                 "Все углы прямые, но рёбра равны 2, 1e-05 и 2.02, поэтому это не куб.");
        QCOMPARE(coreText("row 3: '%2' is 50% wrong"), "row 3: '%2' is 50% wrong");
    }
};
NEARSIDE_TEST(LanguageTest)

#include "language_test.moc"
