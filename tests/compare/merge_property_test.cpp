#include "core/compare/diff.h"
#include "core/compare/merge.h"
#include "core/compare/order_merge.h"
#include "core/files/native.h"
#include "tests/support/elements.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <random>

using namespace nearside;
using namespace nearside::testing;

namespace {

/// Edits a diagram at random, as one branch might.
class Branch {
public:
    Branch(unsigned seed, std::string name) : random_(seed), name_(std::move(name)) {}

    Reading edited(const Reading& base)
    {
        Document document = base.document;
        for (int count = 1 + below(6); count > 0; --count) {
            Page& page = document.pages[below(document.pages.size())];
            if (below(8) == 0)
                editPages(document);
            else if (page.elements.empty() || below(5) == 0)
                add(page);
            else
                change(page, page.elements[page.backToFront()[below(page.elements.size())]]);
        }
        return readNative(writeNative(document));
    }

private:
    int below(std::size_t limit) { return static_cast<int>(random_() % limit); }
    std::string fresh() { return name_ + std::to_string(++made_); }

    void editPages(Document& document)
    {
        auto& pages = document.pages;
        const auto page = pages.begin() + below(pages.size());
        switch (below(5)) {
        case 0: pages.insert(page, Page{.header = {.name = fresh()}}); break;
        case 1: pages.erase(page, pages.size() > 1 ? page + 1 : page); break;
        case 2: std::rotate(pages.begin(), page, pages.end()); break;
        case 3: std::ranges::reverse(page->header.layers); break;
        default: page->header.name = fresh();
        }
    }

    void add(Page& page)
    {
        Element element = makeLine(fresh(), {{0, 0}, {9, 9}});
        if (const auto others = page.backToFront(); !others.empty())
            element.edit<LineBody>().setEnd(End::Start, {}, Glue{page.elements[others[below(others.size())]].id});
        element.order = below(20);
        page.elements.put(element);
    }

    void change(Page& page, Element element)
    {
        switch (below(7)) {
        case 0: page.elements.erase(element.id); return;
        case 1: element.order = below(20); break;
        case 2: element.style.edit().width = below(3); break;
        case 3: element.style.edit().fontSize = 10 + below(3); break;
        case 4: element.extras.edit().group = below(2) == 0 ? "" : "inner"; break;
        case 5: element.extras.edit().layer = below(2) == 0 ? "" : "under"; break;
        default: element.setLabel(Label::plain(fresh()));
        }
        page.elements.put(element);
    }

    std::mt19937 random_;
    std::string name_;
    int made_ = 0;
};

bool comesBefore(const KeyOrder& order, const std::string& a, const std::string& b)
{
    return std::ranges::find(order, a) < std::ranges::find(order, b);
}

/// True if each pair is in the order of a side that changed it, or else in the base's.
bool keepsEverySwap(const KeyOrder& result, const KeyOrder& base, const KeyOrder& ours, const KeyOrder& theirs)
{
    for (auto a = base.begin(); a != base.end(); ++a)
        for (auto b = a + 1; b != base.end(); ++b)
            if (comesBefore(result, *a, *b) != (comesBefore(ours, *a, *b) && comesBefore(theirs, *a, *b)))
                return false;
    return true;
}

} // namespace

class MergePropertyTest : public QObject {
    Q_OBJECT

    static constexpr unsigned trials = 150;
    const Reading base_ = readNative(contentsOf(sourcePath("tests/files/fixtures/version-1.nearside.json")));

private slots:
    void changesOnOneSideOrAlikeOnBothComeThroughExactly()
    {
        for (unsigned seed = 0; seed < trials; ++seed) {
            const Reading side = Branch(seed, "new").edited(base_);
            for (const Merge& result :
                 {merge(base_, side, base_), merge(base_, base_, side), merge(base_, side, side)}) {
                QCOMPARE(writeNative(result.document), writeNative(side.document));
                QVERIFY2(result.conflicts.empty(), result.conflicts.empty() ? "" : result.conflicts.front().c_str());
            }
        }
    }

    void anOrderIsDisputedOnlyIfNoneKeepsBothSidesSwaps()
    {
        const KeyOrder base{"a", "b", "c", "d"};
        std::vector<KeyOrder> orders;
        for (KeyOrder order = base; orders.empty() || std::ranges::next_permutation(order).found;)
            orders.push_back(order);
        for (const KeyOrder& ours : orders) {
            for (const KeyOrder& theirs : orders) {
                const auto isRight = [&](const KeyOrder& order) { return keepsEverySwap(order, base, ours, theirs); };
                const MergedOrder merged = mergeOrder(base, ours, theirs, false);
                QVERIFY(merged.disputed.empty() ? isRight(merged.keys) : std::ranges::none_of(orders, isRight));
            }
        }
    }

    void aDiffIsEmptyOnlyForEqualFiles()
    {
        for (unsigned seed = 0; seed < trials; ++seed) {
            const Reading side = Branch(seed, "new").edited(base_);
            QCOMPARE(differencesBetween(base_, side).empty(),
                     writeNative(side.document) == writeNative(base_.document));
        }
    }

    void anyMergeOpensAndKeepsAllThatEitherSideWrote()
    {
        unsigned withConflicts = 0;
        for (unsigned seed = 0; seed < trials; ++seed) {
            const Reading ours = Branch(seed, "left").edited(base_);
            const Reading theirs = Branch(seed + trials, "right").edited(base_);
            const Merge result = merge(base_, ours, theirs);
            withConflicts += result.conflicts.empty() ? 0 : 1;
            const std::string saved = writeNative(result.document);
            QVERIFY(readNative(saved).notes.empty());

            const QRegularExpression novelty("(left|right)\\d");
            for (const auto& match :
                 novelty.globalMatch(QString::fromStdString(writeNative(ours.document) + writeNative(theirs.document))))
                VERIFY_CONTAINS(saved, match.captured().toStdString());
        }
        QVERIFY(withConflicts > trials / 20 && withConflicts < trials / 2);
    }
};
NEARSIDE_TEST(MergePropertyTest)

#include "merge_property_test.moc"
