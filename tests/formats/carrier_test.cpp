#include "core/files/native.h"
#include "core/formats/carriers.h"
#include "core/formats/import.h"
#include "tests/support/elements.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QImage>

using namespace nearside;
using namespace nearside::testing;

class CarrierTest : public QObject {
    Q_OBJECT

    static Document twoPages()
    {
        Document document{{makePage({labelled(makeShape("a", "rectangle", {0, 0, 120, 60}), "One")}),
                           makePage({makeLine("b", {{0, 0}, {50, 70}})})}};
        document.pages[1].id = "second";
        return document;
    }

    static QByteArray carrier(const char* suffix, const ExportOptions& options = {})
    {
        return QByteArray::fromStdString(exportBytes(twoPages(), *exportFormatFor(suffix), options));
    }

    static QByteArray ofVersion1(const QString& ending)
    {
        return QByteArray::fromStdString(contentsOf(sourcePath("tests/files/fixtures/version-1.nearside." + ending)));
    }

    static bool isEdited(const QByteArray& bytes)
    {
        const Reading reading = readDiagram(bytes.toStdString());
        return reading.pictureIsEdited && !reading.notes.empty();
    }

    /// As a paint program that keeps text chunks would save it.
    static QByteArray repainted(const QByteArray& png, bool withDot)
    {
        QImage image = QImage::fromData(png);
        if (withDot)
            image.setPixelColor(3, 3, Qt::red);
        QBuffer buffer;
        image.save(&buffer, "png", 0);
        return buffer.data();
    }

private slots:
    void itIsWrittenAgainAsItWas()
    {
        const std::vector<ExportOptions> choices{{},
                                                 {.scale = 3, .background = Color{}},
                                                 {.page = 1, .scale = 0.5, .background = Color::rgb(0x102030)},
                                                 {.background = Color{255, 0, 0, 128}}};
        for (const char* suffix : {".nearside.png", ".nearside.svg"}) {
            for (ExportOptions options : choices) {
                options.whole = true;
                const QByteArray bytes = carrier(suffix, options);
                const ExportOptions found = optionsOfCarrier(readDiagram(bytes.toStdString()));
                QCOMPARE(found.background, options.background);
                QVERIFY(carrier(suffix, found) == bytes);
                QVERIFY(!isEdited(bytes));
            }
        }
    }

    void aWidthThatWasAskedForStays()
    {
        for (const int width : {333, 1000, 1601}) {
            const QByteArray png = carrier(".nearside.png", {.width = width});
            const ExportOptions found = optionsOfCarrier(readDiagram(png.toStdString()));
            QCOMPARE(QImage::fromData(carrier(".nearside.png", found)).width(), width);
        }
    }

    void aChangeToItsPictureIsNoticed()
    {
        const QByteArray note = doubleQuoted("<text x='0' y='8'>Added</text></svg>").c_str();
        QVERIFY(isEdited(carrier(".nearside.svg").replace("</svg>", note)));
        QVERIFY(isEdited(carrier(".nearside.svg").replace(">One</text>", ">Won</text>")));
        QVERIFY(isEdited(repainted(carrier(".nearside.png"), true)));
        QVERIFY(isEdited(ofVersion1("svg").replace("</svg>", note)));
        QVERIFY(isEdited(repainted(ofVersion1("png"), true)));
    }

    void otherLineEndsOrPackingAreNoChange()
    {
        QVERIFY(!isEdited("\xef\xbb\xbf" + carrier(".nearside.svg").replace("\n", "\r\n")));
        QVERIFY(!isEdited(repainted(carrier(".nearside.png"), false)));
    }

    void thoseOfVersion1OpenWhole()
    {
        for (const QString ending : {"svg", "png"}) {
            const Reading reading = readDiagram(ofVersion1(ending).toStdString());
            QVERIFY(reading.notes.empty());
            QCOMPARE(writeNative(reading.document), ofVersion1("json").toStdString());
        }
    }
};

NEARSIDE_TEST(CarrierTest)

#include "carrier_test.moc"
