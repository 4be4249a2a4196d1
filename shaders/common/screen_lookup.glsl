// visibility() for techniques that work out their shadows beforehand, once for each pixel.
// The including file says what point each pixel saw, and what was found there.
vec3 screen_point(ivec2 pixel);
float screen_visibility(ivec2 pixel);

// Under multisampling, a triangle may cover part of a pixel whose centre shows something else. It
// then borrows from the neighbour that lies closest to its own plane, or it would wear a halo.
float visibility(vec3 position, vec3 normal) {
    ivec2 pixel = ivec2(gl_FragCoord.xy), best = pixel;
    float tolerance = 0.001 * length(from_eye);
    float least = abs(dot(screen_point(pixel) - position, normal));
    for (int i = 0; i < 9 && least > tolerance; i++) {
        ivec2 neighbour = pixel + ivec2(i % 3, i / 3) - 1;
        float gap = abs(dot(screen_point(neighbour) - position, normal));
        if (gap < least) {
            least = gap;
            best = neighbour;
        }
    }
    return screen_visibility(best);
}

// Outside a texture, texelFetch is undefined.
#define FETCH(image, pixel) texelFetch(image, clamp(pixel, ivec2(0), textureSize(image, 0) - 1), 0)
