<template>
  <main>
    <h1 title="&copy; Shop">Shop</h1>
    <note-box />
    <div v-show="true" :style="{ display: 'flex' }"></div>
  </main>
</template>
