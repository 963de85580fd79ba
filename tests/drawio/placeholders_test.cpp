#include "core/formats/drawio/placeholders.h"
#include "tests/drawio/samples.h"

#include <QDateTime>

using namespace nearside;
using namespace nearside::testing;

class PlaceholdersTest : public QObject {
    Q_OBJECT

    static Imported filled(const std::string& label)
    {
        return Imported("<mxfile vars='{\"team\":\"Core\"}'><diagram name='Plan'>" +
                        model("<object id='a' placeholders='1' owner='Ops' label='" + label + "'>" +
                              vertex("", {0, 0, 420, 40}) + "</object>") +
                        "</diagram></mxfile>");
    }

private slots:
    void eachKindIsFilledIn()
    {
        for (const auto& [label, text] : {std::pair("%width% x %height%", "420 x 40"),
                                          {"%width_in% %height_mm%", "4.2 10.16"},
                                          {"%page% %pagenumber+1%/%pagecount%", "Plan 2/1"},
                                          {"%team% %owner%%id%", "Core Opsa"},
                                          {"%%owner% %label% 100%", "%owner% %label% 100%"}}) {
            QCOMPARE(filled(label)["a"].text(), text);
        }
    }

    void anEdgeKnowsItsLength()
    {
        const Imported page(model(vertex("a", {0, 0, 20, 20}) + vertex("b", {170, 0, 20, 20}) +
                                  "<object id='e' placeholders='1' label='%length%'>" + edge("", "a", "b") +
                                  "</object>"));
        QCOMPARE(page["e"].text(), "150");
    }

    void datesAreOfToday()
    {
        const int before = QDate::currentDate().year();
        const Imported page = filled("%date{yyyy}% %date% %time% %timestamp%");
        const int year = std::stoi(page["a"].text());
        QVERIFY(year >= before && year <= QDate::currentDate().year());
        QCOMPARE(page["a"].text().find('%'), std::string::npos);
        VERIFY_CONTAINS(page.notes(), "fixed at this moment: 4");
    }

    void datesTakeDrawiosFormats()
    {
        const QDateTime moment = QDateTime::fromString("2024-03-02T00:05:09.070+05:30", Qt::ISODateWithMs);
        for (const auto& [format, text] : {std::pair("dddd, mmmm dS, yyyy", "Saturday, March 2nd, 2024"),
                                           {"dd.mm.yy HH:MM:ss.l o", "02.03.24 00:05:09.070 +0530"},
                                           {"h:MM TT 'sharp'", "12:05 AM sharp"},
                                           {"shortDate", "3/2/24"},
                                           {"isoUtcDateTime", "2024-03-01T18:35:09Z"}})
            QCOMPARE(drawio::formatDate(moment, format), text);
    }

    void oneWithNoValueIsNoted()
    {
        const Imported page = filled("%filename%");
        QCOMPARE(page["a"].text(), "%filename%");
        VERIFY_CONTAINS(page.notes(), "no value for: 1 (\"filename\")");
    }
};
NEARSIDE_TEST(PlaceholdersTest)

#include "placeholders_test.moc"
