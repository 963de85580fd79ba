#include "core/document/id_seed.h"
#include "core/document/page.h"
#include "tests/support/test.h"

#include <map>
#include <random>
#include <set>

using namespace nearside;

class RecordSetTest : public QObject {
    Q_OBJECT

    using Model = std::map<Id, double>;

    static bool agree(const RecordSet<Group>& records, const Model& model)
    {
        return records.size() == model.size() && std::ranges::all_of(model, [&](const auto& entry) {
                   const Group* found = records.find(entry.first);
                   return found && found->rotation == entry.second;
               });
    }

private slots:
    void itAgreesWithAMapAndItsSnapshotsNeverChange()
    {
        std::mt19937 random(1);
        RecordSet<Group> records;
        Model model;
        std::vector<std::pair<RecordSet<Group>, Model>> snapshots;
        for (int step = 1; step <= 30'000; ++step) {
            const Id id = std::to_string(random() % 5000);
            if (random() % 3 == 0) {
                records.erase(id);
                model.erase(id);
                QVERIFY(!records.find(id));
            } else {
                records.put({.id = id, .rotation = model[id] = step});
            }
            if (step % 3000 == 0)
                snapshots.emplace_back(records, model);
        }
        for (const auto& [snapshot, expected] : snapshots)
            QVERIFY(agree(snapshot, expected));
    }

    void idsAreTenLettersOrDigitsAndDoNotRepeat()
    {
        std::set<Id> ids;
        for (std::uint64_t seed = 0; seed < 10'000; ++seed)
            ids.insert({randomId(), derivedId(seed)});
        QCOMPARE(ids.size(), 20'000U);
        for (const Id& id : ids)
            QVERIFY(id.size() == 10 && std::ranges::all_of(id, [](unsigned char c) { return std::isalnum(c); }));
    }

    void aSeedGivesTheSameIdsAgain()
    {
        seedRandomIds(7);
        const Id first = randomId();
        seedRandomIds(7);
        QCOMPARE(randomId(), first);
    }
};

NEARSIDE_TEST(RecordSetTest)
#include "record_set_test.moc"
