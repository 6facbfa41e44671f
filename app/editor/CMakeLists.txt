stonecell_library(app_editor MOC
    SOURCES
        Actions.cpp Clipboard.cpp Document.cpp Editor.cpp Icons.cpp Jobs.cpp NoticeBar.cpp Preferences.cpp
        PreviewView.cpp PrintDialog.cpp PublishOptions.cpp PublishPanel.cpp PublishPreview.cpp SceneView.cpp
        ThemeLibrary.cpp Thumbnail.cpp Widgets.cpp
    USES app_paint Qt6::Concurrent Qt6::PrintSupport Qt6::Svg Qt6::Widgets)
