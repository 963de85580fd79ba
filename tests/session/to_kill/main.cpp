#include "core/files/native.h"
#include "tests/recovery/random_edits.h"
#include "tests/support/waiting.h"
#include "ui/session/session.h"
#include "ui/session/termination.h"

#include <QApplication>
#include <QWidget>

#include <iostream>

using namespace nearside;

/// `editor_to_kill FILE SEED EDITS_PER_SAVE` opens the file, and edits and saves until it is killed.
/// With no edits per save it only waits, with the line "typed" held back as a name field holds its text.
/// It prints a line for each thing it does: a word, the steady clock in milliseconds, and the digest of the document.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    Editor editor;
    const auto tell = [&editor](const char* word) {
        const auto now = std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
        std::cout << word << ' ' << now << ' ' << digestOf(writeNative(editor.document())) << '\n' << std::flush;
    };
    // Before the session connects, so that no edit is in the journal and untold.
    QObject::connect(&editor, &Editor::changed, [&] { tell("edited"); });
    QWidget window;
    Session session(editor, &window);

    tell("started");
    session.open(arguments.value(1));
    testing::waitUntilIdle(session);
    tell("opened");

    testing::RandomEdits edits(editor, arguments.value(2).toUInt());
    const int editsPerSave = arguments.value(3).toInt();
    beforeTermination([&] { session.keepWork(); });
    if (editsPerSave == 0) {
        QObject::connect(&editor, &Editor::aboutToAct, [&] { editor.add("Type", {testing::makeLine("typed", {})}); });
        tell("waiting");
        return QApplication::exec();
    }
    int made = 0;
    QObject::connect(&session, &Session::status, [&] { tell("saved"); });
    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout, [&] {
        edits.makeOne();
        if (++made % editsPerSave == 0) {
            tell("saving");
            session.save();
        }
    });
    hand.start(5);
    return QApplication::exec();
}
