#include "core/tex/setting.h"
#include "core/tex/vocabulary.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// Holds our formulas to what pdflatex makes of them.
class LatexTest : public QObject {
    Q_OBJECT

    using Size = std::array<double, 3>; ///< Width, height and depth, in ems.

    /// Throws, with LaTeX's message, if it refuses one.
    static std::vector<Size> sizesFromLatex(const std::vector<std::string>& sources)
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("in.tex"));
        if (!file.open(QIODevice::WriteOnly))
            throw std::runtime_error("cannot write " + file.fileName().toStdString());
        file.write("\\documentclass{article}\\usepackage{amsmath,amssymb,xcolor}\\begin{document}\n");
        for (const std::string& source : sources)
            file.write(("\\setbox0\\hbox{$" + source + "$}\\typeout{BOX \\the\\wd0;\\the\\ht0;\\the\\dp0;}\n").c_str());
        file.write("\\end{document}\n");
        file.close();

        QProcess latex;
        latex.setWorkingDirectory(folder.path());
        latex.start("pdflatex", {"-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", "in.tex"});
        latex.waitForFinished(-1);
        const QString log = latex.readAll();
        std::vector<Size> sizes;
        for (const QRegularExpressionMatch& box : QRegularExpression("BOX (.+)pt;(.+)pt;(.+)pt;").globalMatch(log))
            sizes.push_back(
                {box.captured(1).toDouble() / 10, box.captured(2).toDouble() / 10, box.captured(3).toDouble() / 10});
        if (latex.exitCode() != 0 || sizes.size() != sources.size())
            throw std::runtime_error("pdflatex failed: " + log.right(600).toStdString());
        return sizes;
    }

    /// Sorted, since the order of a hash table differs between libraries.
    static std::vector<std::string> everyToken()
    {
        std::vector<std::string> tokens;
        for (const auto& [token, meaning] : tex::vocabulary().meanings)
            tokens.emplace_back(token);
        for (const auto& [token, source] : tex::vocabulary().shorthands)
            tokens.emplace_back(token);
        std::ranges::sort(tokens);
        return tokens;
    }

    static tex::Setting ours(const std::string& source, tex::Mode mode)
    {
        return tex::set(source, mode, [](const tex::Words&) { return 1.0; });
    }

private slots:
    /// A line of formulas.txt starts with D for display style, or with T for the style of text.
    void sizesAreWithinFivePerCent_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<bool>("display");
        QTest::addColumn<QList<double>>("expected");
        const QStringList lines =
            QString::fromStdString(contentsOf(sourcePath("tests/tex/formulas.txt"))).split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() >= 100);
        std::vector<std::string> sources;
        for (const QString& line : lines)
            sources.push_back((line.startsWith('D') ? "\\displaystyle " : "") + line.sliced(2).toStdString());
        const std::vector<Size> sizes = sizesFromLatex(sources);
        for (qsizetype i = 0; i < lines.size(); ++i)
            QTest::newRow(qPrintable(lines[i]))
                << lines[i].sliced(2) << lines[i].startsWith('D') << QList<double>(sizes[i].begin(), sizes[i].end());
    }

    void sizesAreWithinFivePerCent()
    {
        QFETCH(const QString, source);
        QFETCH(const bool, display);
        QFETCH(const QList<double>, expected);
        const tex::Setting setting = ours(source.toStdString(), display ? tex::Mode::Display : tex::Mode::InText);
        QVERIFY(!setting.mistake && setting.words.empty());
        constexpr double rounding = 1e-6;
        COMPARE_NEAR(setting.width, expected[0], 0.05 * expected[0]);
        COMPARE_NEAR(setting.height, expected[1], 0.05 * expected[1]);
        COMPARE_NEAR(setting.depth, expected[2], 0.05 * expected[2] + rounding);
    }

    void everyCommandCompilesAndHasItsGlyphs()
    {
        std::vector<std::string> sources;
        for (const std::string& token : everyToken()) {
            const std::size_t before = sources.size();
            for (const std::string use :
                 {"# ab", "x^# ab", "\\frac# abc", "\\text{#}", "\\text{#{a}}", "\\left#x\\right)", "#(x\\right)", "#(",
                  "#{red}x", "#{1em}", "#{1em}{2pt}", "\\sum#_1", "#{matrix}a\\end{matrix}", "#{a}", "{a# b}"}) {
                const std::string source = use.substr(0, use.find('#')) + token + use.substr(use.find('#') + 1);
                if (const std::optional<std::string> latex = tex::forLatex(source)) {
                    sources.push_back(*latex);
                    QVERIFY2(use.starts_with("\\text") || ours(source, tex::Mode::InText).words.empty(),
                             source.c_str());
                }
            }
            QVERIFY2(sources.size() > before, token.c_str());
        }
        QCOMPARE(errorFrom([&] { sizesFromLatex(sources); }), "");
    }

    void whateverWeAcceptCompiles()
    {
        std::vector<std::string> commands = everyToken();
        std::erase_if(commands, [](const std::string& token) {
            const tex::Atom* atom = tex::readyAtomOf(token);
            return atom && std::holds_alternative<tex::Symbol>(atom->nucleus);
        });
        const std::vector<std::string> plain{"x",
                                             "2",
                                             "+",
                                             "=",
                                             "^",
                                             "_",
                                             "'",
                                             "[",
                                             "]",
                                             "(",
                                             "*",
                                             "&",
                                             "\\\\",
                                             "$",
                                             " ",
                                             "\n\n",
                                             "é",
                                             "α",
                                             "{red}",
                                             "{1em}",
                                             "\\sum",
                                             "\\hline",
                                             "\\color{red}",
                                             "{\\vec a_1}",
                                             "{\\color{red}a}"};
        const std::vector<std::pair<std::string, std::string>> pairs{{"{", "}"},
                                                                     {"{", "}"},
                                                                     {"[", "]"},
                                                                     {"\\text{", "}"},
                                                                     {"$", "$"},
                                                                     {"\\left(", "\\right."},
                                                                     {"\\left[a\\middle|", "\\right]"},
                                                                     {"\\begin{pmatrix}", "\\end{pmatrix}"},
                                                                     {"\\begin{align*}", "\\end{align*}"},
                                                                     {"\\begin{cases}", "\\end{cases}"},
                                                                     {"\\begin{array}{l|c}", "\\end{array}"},
                                                                     {"\\begin{smallmatrix}", "\\end{smallmatrix}"}};
        std::mt19937 random(16);
        const std::function<std::string(int)> someSource = [&](int depth) {
            std::string source;
            for (std::size_t count = random() % 5; count > 0; --count) {
                const std::size_t choice = random() % 10;
                if (choice < 3 && depth < 3) {
                    const auto& [open, close] = pairs[random() % pairs.size()];
                    source.append(open).append(someSource(depth + 1)).append(close);
                } else {
                    const std::vector<std::string>& some = choice < 6 ? commands : plain;
                    source += some[random() % some.size()];
                }
            }
            return source;
        };
        std::vector<std::string> sources;
        while (sources.size() < 3000)
            if (const std::optional<std::string> latex = tex::forLatex(someSource(0)); latex && latex->size() > 8)
                sources.push_back(*latex);
        QCOMPARE(errorFrom([&] { sizesFromLatex(sources); }), "");
    }
};
NEARSIDE_TEST(LatexTest)

#include "latex_test.moc"
