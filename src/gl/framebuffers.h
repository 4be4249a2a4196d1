// Inside gl/: a framebuffer for each set of attachments, since changing attachments is slow.
#pragma once

#include "gl/textures.h"

// `binding` is GL_DRAW_FRAMEBUFFER or GL_READ_FRAMEBUFFER. Either texture may be NULL.
void framebuffers_bind(GLenum binding, const GlTexture *color, const GlTexture *depth, int layer);

// Deletes those that this texture is attached to.
void framebuffers_drop(const GlTexture *texture);
