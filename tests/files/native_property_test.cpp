#include "core/files/native.h"
#include "tests/support/test.h"

#include <random>

using namespace nearside;

namespace {

/// Makes documents with awkward numbers and text, and with references that may lead nowhere.
class DocumentDice {
public:
    explicit DocumentDice(unsigned seed) : random_(seed) {}

    Document document()
    {
        DocumentBuilder builder;
        for (int pages = 1 + below(3); pages > 0; --pages) {
            for (int count = below(20); count > 0; --count)
                builder.add(element());
            builder.endPage({.name = text(), .background = color()});
        }
        return builder.finish().document;
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }
    bool chance() { return below(3) == 0; }
    double fraction() { return std::uniform_real_distribution()(random_); }
    double number() { return (fraction() - 0.5) * std::pow(10, below(20) - 10); }
    Point point() { return {number(), number()}; }
    Frame frame() { return {number(), number(), number(), number(), number(), chance(), chance()}; }
    Color color() { return Color::rgb(below(0x1000000)).faded(below(3) / 2.0); }
    Id id(int choices) { return chance() ? "" : std::to_string(below(choices)); }

    std::string text()
    {
        constexpr std::array pieces{"a", " ", "\n", "\r", "\"", "\\", "}", "\x01", "\x7f", "я", "水", "😀", "<b>"};
        std::string result;
        while (!chance())
            result += pieces[below(pieces.size())];
        return result;
    }

    Style style()
    {
        Style style;
        forEachStyleField([&]<class Field>(std::string_view, Field Style::* field) {
            if (below(8) > 0)
                return;
            if constexpr (std::is_same_v<Field, Color>)
                style.*field = color();
            else if constexpr (std::is_same_v<Field, std::string>)
                style.*field = text();
            else if constexpr (std::is_same_v<Field, DashPattern>)
                style.*field = {number(), number(), fraction()};
            else if constexpr (Named<Field>)
                style.*field = static_cast<Field>(below(valuesOf<Field>().size()));
            else
                style.*field = static_cast<Field>(number());
        });
        return style;
    }

    Label label()
    {
        Label label{.along = fraction(), .offset = point() - Point{}};
        while (!chance())
            label.append(text(), chance() ? TextFormat{.bold = chance(), .color = color(), .fontSize = number()}
                                          : TextFormat{});
        return label;
    }

    LineBody line()
    {
        LineBody line;
        for (const End end : bothEnds) {
            const std::array<Glue::Spot, 4> places{Glue::Floating{}, Glue::Port{point()}, Glue::Along{fraction()},
                                                   SolidPoint{0, 1, fraction()}};
            line.setEnd(end, point(), chance() ? std::nullopt : std::optional(Glue{id(30), places[below(4)]}));
        }
        line.routing.edit().route = static_cast<Route>(below(3));
        while (chance())
            line.routing.edit().waypoints.push_back(point());
        return line;
    }

    Element element()
    {
        const std::array<decltype(Element::body), 4> bodies{
            line(), Shared(ShapeBody{.frame = frame(), .shape = text(), .quarterTurns = below(9)}),
            Shared(PathBody{{point(), point(), point()}, chance(), chance()}),
            Shared(SolidBody{.frame = frame(), .turn = {number(), number(), number()}})};
        Extras extras{.group = id(3), .layer = id(3), .locked = chance()};
        while (chance())
            extras.labels.push_back(label());
        return {id(30), bodies[below(4)], style(), extras};
    }

    std::mt19937 random_;
};

/// A page's elements from back to front, without the order keys, which files do not hold.
std::vector<Element> stackOf(const Page& page)
{
    std::vector<Element> stack;
    for (const Slot slot : page.backToFront())
        stack.emplace_back(page.elements[slot]).order = 0;
    return stack;
}

} // namespace

class NativePropertyTest : public QObject {
    Q_OBJECT

private slots:
    void anyDocumentComesBackExactly()
    {
        for (unsigned seed = 0; seed < 150; ++seed) {
            const Document document = DocumentDice(seed).document();
            const std::string bytes = writeNative(document);
            const Reading again = readNative(bytes);
            QVERIFY2(again.notes.empty(), bytes.c_str());
            QCOMPARE(again.document.pages.size(), document.pages.size());
            for (std::size_t index = 0; index < document.pages.size(); ++index) {
                QVERIFY2(again.document.pages[index].header == document.pages[index].header, bytes.c_str());
                QVERIFY2(stackOf(again.document.pages[index]) == stackOf(document.pages[index]), bytes.c_str());
            }
            QCOMPARE(writeNative(again.document), bytes);
        }
    }
};
NEARSIDE_TEST(NativePropertyTest)

#include "native_property_test.moc"
