#pragma once

#include "app/post/PageView.h"
#include "app/post/PostTextView.h"
#include "tests/support/WindowTest.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

namespace stonecell::test {

/// The base of the tests that write a post in the real window.
class PostWindowTest : public WindowTest
{
protected:
    void open(const QByteArray &bytes)
    {
        workspace().open(makeFile("post.md", bytes));
        awaitPage();
    }

    Editor &editor() const { return *workspace().lastPost(); }
    post::PostDocument &document() const { return static_cast<post::PostDocument &>(editor().document()); }
    post::PostTextView &view() const { return *editor().findChild<post::PostTextView *>(); }
    post::PageView &page() const { return *editor().findChild<post::PageView *>(); }
    post::PostRenderer &renderer() const { return *editor().findChild<post::PostRenderer *>(); }
    const QString &text() const { return document().text(); }

    void awaitPage() const
    {
        QVERIFY(QTest::qWaitFor(
            [this] {
                page().viewport()->repaint();
                return !page().isBusy();
            },
            60'000));
    }

    void trigger(const QString &action)
    {
        find<QAction>(action)->trigger();
        QCoreApplication::processEvents();
    }

    void paste(const QString &words)
    {
        QGuiApplication::clipboard()->setText(words);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
    void save() { press(Qt::Key_S, Qt::ControlModifier); }
};

} // namespace stonecell::test
