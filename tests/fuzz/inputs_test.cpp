#include "tests/fuzz/readers/readers.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDirIterator>

using namespace nearside::testing;

/// Each file in inputs/READER is a seed for the fuzzer, or once showed a fault. It must open and pass the fuzzer's
/// checks, unless its name starts with "refused".
class InputsTest : public QObject {
    Q_OBJECT

private slots:
    void opensOrIsRefused_data()
    {
        QTest::addColumn<QFileInfo>("file");
        for (QDirIterator files(sourcePath("tests/fuzz/inputs"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.dir().dirName() + '/' + file.fileName())) << file;
        }
    }

    void opensOrIsRefused()
    {
        QFETCH(QFileInfo, file);
        const auto readers = fuzzedReaders();
        const auto reader = std::ranges::find(readers, file.dir().dirName().toStdString(), &FuzzedReader::name);
        QVERIFY(reader != readers.end());
        bool accepted = false;
        QCOMPARE(errorFrom([&] { accepted = reader->accepts(contentsOf(file.filePath())); }), "");
        QCOMPARE(accepted, !file.fileName().startsWith("refused"));
    }
};
NEARSIDE_TEST(InputsTest)

#include "inputs_test.moc"
