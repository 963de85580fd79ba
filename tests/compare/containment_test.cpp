#include "tests/compare/merges.h"

using namespace nearside;
using namespace nearside::testing;

/// Merges in which one side changes a container or a group, and the other what is in it.
class ContainmentTest : public QObject {
    Q_OBJECT

    static std::string lane(const std::string& id, int x, int width = 400, int y = -40, int height = 200)
    {
        return QString("{'id':'%1','type':'shape','shape':'container','x':%2,'y':%3,'width':%4,'height':%5}")
            .arg(id.c_str())
            .arg(x)
            .arg(y)
            .arg(width)
            .arg(height)
            .toStdString();
    }

    static std::string at(const std::string& id, int x, const std::string& fields = {})
    {
        return box(id, ",'x':" + std::to_string(x) + fields);
    }

    static Reading drawn(std::initializer_list<std::string> elements)
    {
        std::string list;
        for (const std::string& element : elements)
            list += (list.empty() ? "" : ",") + element;
        return withElements(list);
    }

    static inline const std::string grouped = ",'group':'g'";
    const Reading base_ = drawn({lane("L", 0), at("a", 20)});
    const Reading moved_ = drawn({lane("L", 1000), at("a", 1020)});
    const Reading withB_ = drawn({lane("L", 0), at("a", 20), at("b", 200)});
    const Reading movedWithB_ = drawn({lane("L", 1000), at("a", 1020), at("b", 1200)});

private slots:
    void whatWasAddedToAContainerMovesWithIt() { verifyBothWays(base_, moved_, withB_, movedWithB_); }

    void soDoesWhatWasMovedIntoIt()
    {
        verifyBothWays(drawn({lane("L", 0), at("a", 20), at("b", -500)}),
                       drawn({lane("L", 1000), at("a", 1020), at("b", -500)}), withB_, movedWithB_);
    }

    void soDoLinesAndNestedContainers()
    {
        const auto filled = [](int x) {
            return drawn({lane("L", x), at("a", x + 20), lane("inner", x + 100, 200, -20, 100), at("b", x + 150),
                          "{'id':'w','startPoint':{'element':'a'},'endPoint':{'element':'b'},'waypoints':[[" +
                              std::to_string(x + 60) + ",90]]}"});
        };
        verifyBothWays(base_, moved_, filled(0), filled(1000));
    }

    void swappedSwimlanesKeepTheirOwn()
    {
        verifyBothWays(drawn({lane("L", 0), lane("M", 400)}), drawn({lane("L", 400), lane("M", 0)}),
                       drawn({lane("L", 0), lane("M", 400), at("b", 200)}),
                       drawn({lane("L", 400), lane("M", 0), at("b", 600)}));
    }

    void aContainerThatBothMovedAlikeCarriesNothingTwice() { verifyBothWays(base_, moved_, movedWithB_, movedWithB_); }

    void aResizeIsAConflictIfItLeavesTheNewElementOut()
    {
        verifyBothWays(base_, drawn({lane("L", -50, 450), at("a", 20)}), withB_,
                       drawn({lane("L", -50, 450), at("a", 20), at("b", 200)}));
        verifyConflict(base_, drawn({lane("L", 0, 100), at("a", 20)}), withB_,
                       "shape 'b': it was in shape 'L', and the two sides");
    }

    void aRemovedContainerStaysForWhatWasPutInIt()
    {
        verifyBothWays(base_, drawn({at("a", 20)}), withB_, withB_, "put shape 'b' in it");
    }

    void aContainerThatLandsOnANewElementIsAConflict()
    {
        verifyConflict(base_, moved_, drawn({lane("L", 0), at("a", 20), at("b", 1200)}), "leave it in shape 'L'");
    }

    void anElementThatOneCarriedAndTheOtherTookOutIsAConflict()
    {
        verifyConflict(base_, moved_, drawn({lane("L", 0), at("a", 20, ",'y':900")}), "shape 'a'");
    }

    void aNewFrameMayGoRoundANewElement()
    {
        verifyBothWays(drawn({at("a", 20)}), base_, drawn({at("a", 20), at("b", 200)}), withB_);
    }

    void aNewMemberMovesWithItsGroup()
    {
        const auto group = [](int x, bool withC) {
            return withElements(at("a", x, grouped) + ',' + at("b", x + 20, grouped) +
                                (withC ? ',' + at("c", x + 40, grouped) : ""));
        };
        verifyBothWays(group(0, false), group(500, false), group(0, true), group(500, true));
        verifyBothWays(group(0, false), group(500, false), group(500, true), group(500, true));
        verifyBothWays(group(0, false), drawn({at("a", 0, grouped), at("b", 25, grouped)}), group(0, true),
                       drawn({at("a", 0, grouped), at("b", 25, grouped), at("c", 40, grouped)}));
        verifyConflict(group(0, false), drawn({at("a", 100, grouped), at("b", 300, grouped)}), group(0, true),
                       "moved, resized or turned");
        verifyConflict(group(0, false), drawn({at("a", 0), at("b", 20)}), group(0, true), "the other side removed");
    }
};
NEARSIDE_TEST(ContainmentTest)

#include "containment_test.moc"
