<template>
  <p><slot /></p>
</template>

<script>
export default {
  props: { name: String },
  updated() {
    window.updated.push(this.name)
  },
}
</script>
