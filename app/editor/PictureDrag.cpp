#include "app/editor/PictureDrag.h"

#include "app/editor/Jobs.h"
#include "app/editor/PastedPicture.h"
#include "app/editor/Preferences.h"
#include "app/editor/Widgets.h"
#include "core/io/Files.h"

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QUrl>

namespace stonecell {
namespace {

/// Each has a number of its own, since a program may link to the file or read it later.
Result<QString> newPicturePath(const Document &document)
{
    static const QTemporaryDir folder;
    static int count = 0;
    static const QRegularExpression unfit(uR"([/\\\p{C}]|^\.)"_s);
    if (!folder.isValid())
        return failure(Tr::tr("there is no temporary folder to put it in"));
    return folder.filePath(u"%1-%2.png"_s.arg(document.baseName().left(50).remove(unfit), QString::number(++count)));
}

/// While it lives, our own windows take no drop: they would try to open the picture.
class DropRefusal final : public QObject
{
public:
    DropRefusal() { qApp->installEventFilter(this); }

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() != QEvent::DragEnter || !watched->isWidgetType())
            return false;
        event->ignore();
        return true;
    }
};

class PictureHandle final : public QToolButton
{
public:
    explicit PictureHandle(std::function<Editor *()> currentEditor) : m_currentEditor(std::move(currentEditor)) {}

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        m_pressedAt = event->position();
        QToolButton::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        if (!isDown() || (event->position() - m_pressedAt).manhattanLength() < QApplication::startDragDistance())
            return;
        setDown(false);
        if (Editor *editor = m_currentEditor())
            dragPicture(*this, editor->document());
    }

private:
    std::function<Editor *()> m_currentEditor;
    QPointF m_pressedAt;
};

} // namespace

std::unique_ptr<QMimeData> pictureFileOf(QWidget &parent, Document &document)
{
    document.settle();
    const auto write = [board = withDefaults(exportable(document.content(), u"png"_s, {})),
                        path = newPicturePath(document)](const Job &job) -> Result<QString> {
        Warnings warnings;
        if (!board || !path)
            return board ? failure(path) : failure(board);
        return PastedPicture::of(*board, warnings, job)
            .and_then([&path](const PastedPicture &picture) { return writeDerivedFile(*path, picture.png); })
            .map([&path] { return *path; });
    };
    const std::optional<Result<QString>> path = resultOf(&parent, Tr::tr("Drawing the picture…"), write);
    if (path && !*path)
        showError(&parent, Tr::tr("There is no picture to drag."), path->error().asError(document.origin().name));
    if (!path || !*path)
        return nullptr;
    auto data = std::make_unique<QMimeData>();
    data->setUrls({QUrl::fromLocalFile(**path)});
    return data;
}

void dragPicture(QWidget &source, Document &document)
{
    constexpr int thumbnailSide = 128;
    std::unique_ptr<QMimeData> data = pictureFileOf(source, document);
    if (!data || QApplication::mouseButtons() == Qt::NoButton)
        return;
    auto *drag = new QDrag(&source);
    if (const QPixmap picture(data->urls().first().toLocalFile()); !picture.isNull())
        drag->setPixmap(picture.scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    drag->setMimeData(data.release());
    const DropRefusal refusal;
    drag->exec(Qt::CopyAction);
}

QToolButton *makePictureHandle(QAction *action, const std::function<Editor *()> &currentEditor)
{
    auto *handle = new PictureHandle(currentEditor);
    handle->setDefaultAction(action);
    handle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    handle->setIconSize({20, 20});
    handle->setFocusPolicy(Qt::TabFocus);
    return handle;
}

} // namespace stonecell
