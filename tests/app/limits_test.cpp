#include "core/base/limits.h"
#include "core/encoding/inflate.h"
#include "tests/app/program.h"
#include "tests/support/test.h"

#include <QFile>

using namespace nearside;
using namespace nearside::testing;

class LimitsTest : public QObject {
    Q_OBJECT

    Workspace here_;

    /// `count` items with commas between them. Any # in an item becomes its number.
    static std::string listOf(std::size_t count, const std::string& item)
    {
        const std::size_t mark = item.find('#');
        std::string list;
        for (std::size_t i = 0; i < count; ++i) {
            list += i == 0 ? '[' : ',';
            list += mark == std::string::npos ? item : std::string(item).replace(mark, 1, std::to_string(i));
        }
        return list + ']';
    }

    static std::string withPages(const std::string& pages) { return R"({"format":"nearside","pages":)" + pages + '}'; }

    /// Checks the file "input" with little memory and processor time.
    Outcome checkedUnderCaps() const
    {
        QStringList arguments{"--cpu=60", "nearside", "check", "input"};
#ifndef __SANITIZE_ADDRESS__ // Its shadow memory alone is past any cap.
        arguments.prepend("--data=" + QString::number(700 << 20));
#endif
        return here_.run("prlimit", arguments);
    }

    void verifyRefused(std::string_view cause) const
    {
        const Outcome outcome = checkedUnderCaps();
        VERIFY_CONTAINS(outcome.err, cause);
        VERIFY_CONTAINS(outcome.err, "nearside: input: ");
        QCOMPARE(outcome.status, 1);
    }

    void verifyRefused(std::string_view bytes, std::string_view cause) const
    {
        here_.write("input", bytes);
        verifyRefused(cause);
    }

private slots:
    void coordinates()
    {
        here_.write("input", doubleQuoted("{'startPoint':[-1e9,-1e9],'endPoint':[1e9,1e9]}"));
        QCOMPARE(checkedUnderCaps().status, 0);
        QCOMPARE(here_.nearside({"pick", "input", "1e9", "999999997"}).out.find("[]"), std::string::npos);
        verifyRefused(doubleQuoted("{'startPoint':[0,0],'endPoint':[2e9,0]}"), "a number from -1e+09 to 1e+09");
        verifyRefused(doubleQuoted("{'startPoint':[0,0],'endPoint':[1e999,0]}"), "a finite number");
    }

    void nesting()
    {
        constexpr std::size_t depth = 1'000'000;
        verifyRefused(withPages("[],\"x\":" + std::string(depth, '[') + std::string(depth, ']')), "deeper than 256");
        verifyRefused("<svg>" + QByteArray("<g>").repeated(depth).toStdString(), "deeper than 256");
    }

    void elements()
    {
        const std::string tooMany = '[' + QByteArray("0,").repeated(limits::elements).toStdString() + "0]";
        verifyRefused(withPages("[{\"elements\":" + tooMany + "}]"), "more than 20000000 elements");
    }

    void pagesAndLayers()
    {
        here_.write("input", withPages(listOf(limits::pages, "{}")));
        QCOMPARE(checkedUnderCaps().status, 0);
        verifyRefused(withPages(listOf(limits::pages + 1, "{}")), "more than 10000 pages");
        verifyRefused(withPages("[{\"layers\":" + listOf(limits::layers, "{\"id\":#}") + "}]"),
                      "more than 1000 layers");
    }

    void fileSize()
    {
        here_.write("input", "{");
        QVERIFY(QFile::resize(here_.path("input"), limits::fileBytes + 1)); // Sparse, so it takes no room.
        verifyRefused("larger than 2 GB");
    }

    void declaredEntities()
    {
        verifyRefused("<!DOCTYPE svg [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]><svg>&b;</svg>", "entit");
        here_.write("input", "<!DOCTYPE svg><svg width='9' height='9'><rect width='5' height='5'/></svg>");
        QCOMPARE(checkedUnderCaps().status, 0);
    }

    void inflatedSize()
    {
        const std::string start = "<?xml version='1.0'?><dia:diagram xmlns:dia='urn:dia'>";
        verifyRefused(deflated(start + std::string(limits::inflatedBytes, ' '), Packing::Gzip), "256 MB");
    }

    void pictureSize()
    {
        const QByteArray header = QByteArray::fromHex("89504e470d0a1a0a 0000000d49484452 00003e81 00003e80 0802000000");
        verifyRefused(header.toStdString(), "16001 × 16000 pixels is past the limit of 256 megapixels");
    }
};
NEARSIDE_TEST(LimitsTest)

#include "limits_test.moc"
