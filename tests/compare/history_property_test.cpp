#include "tests/compare/history_model.h"
#include "tests/compare/merges.h"

using namespace nearside;
using namespace nearside::testing;

/// Random histories, merged by the program and by a model that knows what is what.
class HistoryPropertyTest : public QObject {
    Q_OBJECT

    static constexpr unsigned trials = 40;
    unsigned clean_ = 0;

    /// What can be seen, whatever the ids and the order.
    static QStringList sightOf(const Document& document)
    {
        QStringList things;
        for (const Page& page : document.pages)
            for (const Element& element : page.elements.all())
                things << QString("page %1: %2,%3 '%4' %5")
                              .arg(page.header.name.c_str())
                              .arg(element.frame()->x)
                              .arg(element.frame()->y)
                              .arg(element.text().c_str())
                              .arg(element.style->width);
        things.sort();
        return things;
    }

    /// Both ways round, as a merge and a rebase call it.
    void verifyRightOrConflict(unsigned seed, const std::array<Reading, 3>& files, const std::optional<Model>& right)
    {
        const auto& [base, one, other] = files;
        for (const Merge& result : {merge(base, one, other), merge(base, other, one)}) {
            QVERIFY(saved(result.document).notes.empty());
            if (!result.conflicts.empty())
                continue;
            ++clean_;
            QVERIFY2(right, qPrintable(QString("seed %1 gives no conflict").arg(seed)));
            const QString label = QString("seed %1").arg(seed);
            QCOMPARE(sightOf(result.document) << label, sightOf(fileOf(*right, Ids::All).document) << label);
        }
    }

    static void addKindsOfFile()
    {
        QTest::addColumn<int>("ids");
        QTest::addColumn<bool>("savedOnOneSide");
        QTest::newRow("ids") << static_cast<int>(Ids::All) << false;
        QTest::newRow("no ids") << static_cast<int>(Ids::None) << false;
        QTest::newRow("no ids, and one side saved") << static_cast<int>(Ids::None) << true;
        QTest::newRow("some ids") << static_cast<int>(Ids::Some) << false;
        QTest::newRow("repeated ids") << static_cast<int>(Ids::Repeated) << false;
    }

    static Reading fileFor(const Model& model, bool mayBeSaved = false)
    {
        QFETCH(int, ids);
        QFETCH(bool, savedOnOneSide);
        const Reading file = fileOf(model, static_cast<Ids>(ids));
        return mayBeSaved && savedOnOneSide ? saved(file.document) : file;
    }

private slots:
    void init() { clean_ = 0; }

    void aMergeIsRightOrAConflict_data() { addKindsOfFile(); }
    void aMergeIsRightOrAConflict()
    {
        for (unsigned seed = 0; seed < trials; ++seed) {
            Author author(seed);
            const Model base = author.draw();
            const Model ours = author.edited(base);
            const Model theirs = author.edited(base);
            verifyRightOrConflict(seed, {fileFor(base), fileFor(ours, true), fileFor(theirs)},
                                  rightMerge(base, ours, theirs));
        }
        QVERIFY2(clean_ > trials, qPrintable(QString::number(clean_))); // Over half of them.
    }

    void soIsACrissCrossMerge_data() { addKindsOfFile(); }
    void soIsACrissCrossMerge()
    {
        for (unsigned seed = 0; seed < trials; ++seed) {
            Author author(seed);
            const Model root = author.draw();
            const Model one = author.edited(root);
            const Model other = author.edited(root);
            const Reading base = saved(merge(fileFor(root), fileFor(one), fileFor(other)).document);
            // Each branch merged the other. It settled a contradiction in its own favour, and otherwise went on.
            const std::optional<Model> joined = rightMerge(root, one, other);
            const Model ours = joined ? author.edited(*joined) : one;
            const Model theirs = joined ? author.edited(*joined) : other;
            verifyRightOrConflict(seed, {base, fileFor(ours, true), fileFor(theirs)},
                                  joined ? rightMerge(*joined, ours, theirs) : std::nullopt);
        }
        QVERIFY2(clean_ > trials / 2, qPrintable(QString::number(clean_)));
    }
};
NEARSIDE_TEST(HistoryPropertyTest)

#include "history_property_test.moc"
