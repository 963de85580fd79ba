#include "core/compare/diff.h"
#include "core/edit/table_edits.h"
#include "core/figure/parts.h"
#include "tests/compare/parts.h"

#include <random>

using namespace nearside;
using namespace nearside::testing;

/// Two branches edit a table and a sequence at random. Every word that they type is a new one.
class PartPropertyTest : public QObject {
    Q_OBJECT

    static constexpr int rounds = 150;

    std::size_t below(std::size_t limit) { return random_() % limit; }
    std::string newWord() { return 'w' + std::to_string(++words_) + '.'; }

    void editTable(TableBody& table, bool onlyAdds)
    {
        const TableAxis axis = below(3) == 0 ? &CellIndex::column : &CellIndex::row;
        CellIndex at{below(table.rows.size()), below(table.columns.size())};
        const std::size_t count = countAlong(table, axis);
        switch (onlyAdds ? 0 : below(6)) {
        case 0: insertLine(table, axis, at.*axis = below(count + 1)); [[fallthrough]];
        case 1:
        case 2:
            return table.setLabelOfPart(table.partOf(table.withMergedCells({at, at}).first), Label::plain(newWord()));
        case 3: return count > 1 ? removeLines(table, axis, {at, at}) : void();
        case 4: return moveLines(table, axis, {at, at}, below(count));
        default:
            return mergeCells(table,
                              table.withMergedCells({at, {std::min(at.row + 1, table.rows.size() - 1), at.column}}));
        }
    }

    void editSequence(SequenceBody& sequence, bool onlyAdds)
    {
        std::vector<SequenceStep>& steps = sequence.steps;
        const auto place = [&] { return steps.begin() + static_cast<std::ptrdiff_t>(below(steps.size() + 1)); };
        const auto someone = [&] { return sequence.participants[below(sequence.participants.size())].id; };
        const SequenceStep message{newWord(), StepKind::Call, someone(), someone(), Label::plain(newWord())};
        const auto at = place();
        const bool isMessage = at != steps.end() && at->isMessage();
        const std::size_t choice = below(onlyAdds ? 3 : 8);
        if (choice == 0) {
            steps.insert(at, message);
        } else if (choice == 1) {
            steps.insert(
                at, {{newWord(), StepKind::Alt}, message, {newWord(), StepKind::Else}, {newWord(), StepKind::End}});
        } else if (choice == 2) {
            sequence.participants.push_back({newWord(), Label::plain(newWord())});
        } else if (choice == 3 && sequence.participants.size() > 1) {
            const Id gone = someone();
            std::erase_if(sequence.participants, [&](const Participant& one) { return one.id == gone; });
            std::erase_if(steps, [&](const SequenceStep& step) { return step.from == gone || step.to == gone; });
        } else if (choice == 4 && isMessage) {
            at->label = message.label;
        } else if (choice == 5 && isMessage) {
            const auto end = std::find_if_not(at, steps.end(), std::mem_fn(&SequenceStep::isMessage));
            steps.insert(steps.insert(end, {newWord(), StepKind::End}) - (end - at), {newWord(), StepKind::Loop});
        } else if (isMessage) {
            SequenceStep moved = std::move(*at);
            steps.erase(at);
            if (choice == 6)
                steps.insert(place(), std::move(moved));
        }
    }

    Reading edited(const Reading& from, bool onlyAdds = false)
    {
        Document document = from.document;
        auto& elements = document.pages.front().elements;
        for (std::size_t edits = 1 + below(3); edits > 0; --edits) {
            editTable(elements.edit(0).edit<TableBody>(), onlyAdds);
            editSequence(elements.edit(1).edit<SequenceBody>(), onlyAdds);
        }
        return saved(document);
    }

    Reading someBase()
    {
        return edited(edited(
            withElements(table("h=T,U i=a,b j=c,d k=e,f l=g,h") + ',' + sequence("p=A>B:p q=B>C:q r=C>A:r", "ABC"))));
    }

    static std::set<QString> typedIn(const Document& document)
    {
        std::set<QString> words;
        for (const Element& element : document.pages.front().elements.all())
            for (const QString& word : QString::fromStdString(element.text()).simplified().split(' '))
                words.insert(word);
        return words;
    }

    static void verifyNothingTypedIsLost(const Reading& base, const Reading& side, const Merge& result)
    {
        const std::set<QString> old = typedIn(base.document);
        const std::set<QString> kept = typedIn(result.document);
        for (const QString& word : typedIn(side.document))
            QVERIFY2(old.contains(word) || kept.contains(word), qPrintable(word));
    }

    std::mt19937 random_;
    int words_ = 0;

private slots:
    void init() { random_.seed(13); }

    void additionsAlwaysMergeCleanly()
    {
        for (int round = 0; round < rounds; ++round) {
            const Reading base = edited(withElements(table("h=T,U i=a,b") + ',' + sequence("p=A>B:p")), true);
            const Reading ours = edited(base, true);
            const Reading theirs = edited(base, true);
            const Merge result = merge(base, ours, theirs);
            QCOMPARE(conflictsIn(result), "");
            std::set<QString> both = typedIn(ours.document);
            both.merge(typedIn(theirs.document));
            QVERIFY(typedIn(result.document) == both);
        }
    }

    void nothingIsLostAndTheResultOpens()
    {
        int clean = 0;
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            const Reading base = someBase();
            const Reading ours = edited(base);
            const Reading theirs = edited(base);
            const Merge result = merge(base, ours, theirs);
            const Reading reopened = saved(result.document);
            QVERIFY(reopened.notes.empty());
            QVERIFY(reopened.document == result.document);
            verifyNothingTypedIsLost(base, ours, result);
            verifyNothingTypedIsLost(base, theirs, result);
            const Merge swapped = merge(base, theirs, ours);
            if (result.conflicts.empty() && swapped.conflicts.empty())
                QVERIFY(typedIn(result.document) == typedIn(swapped.document));
            clean += result.conflicts.empty() ? 1 : 0;
        }
        QCOMPARE_GT(clean, rounds / 4);
        QCOMPARE_LT(clean, rounds);
    }

    void partsThatOneSideLeftAloneAreTheOthers()
    {
        const auto moved = [](const Reading& from) {
            Document document = from.document;
            for (const Slot slot : {0, 1})
                document.pages.front().elements.put(
                    transformed(document.pages.front().elements[slot], Transform::translation({8, 0})));
            return saved(document);
        };
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            const Reading base = someBase();
            const Reading side = edited(base);
            verifyBothWays(base, side, moved(base), moved(side));
            QCOMPARE(differencesBetween(base, side).empty(), base.document == side.document);
        }
    }
};
NEARSIDE_TEST(PartPropertyTest)

#include "part_property_test.moc"
